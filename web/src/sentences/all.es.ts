// Every folder's translations of what the server says, as one download.

const parts = import.meta.glob<object>("../**/words/server.es.ts", { eager: true, import: "default" });

export default Object.assign({}, ...Object.values(parts));
