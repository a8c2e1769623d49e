// Line icons on a 24-unit grid. They are decoration: text beside them carries the meaning.

const PATHS = {
  back: "M9 6h11v12H9l-6-6zM12 10l4 4m0-4l-4 4",
  bolt: "M14 2L5 14h6l-1 8 9-12h-6z",
  chart: "M5 20V10m5 10V4m5 16v-7m5 7v-3",
  check: "M5 13l5 5 9-11",
  chip: "M6 6h12v12H6zm4 4h4v4h-4zM9 3v3m6-3v3M9 18v3m6-3v3M3 9h3m-3 6h3m12-6h3m-3 6h3",
  cross: "M6 6l12 12M18 6L6 18",
  crown: "M4 18h16l1-11-5 4-4-7-4 7-5-4z",
  dots: "M4 11.5h1v1H4zm7.5 0h1v1h-1zm7.5 0h1v1h-1z",
  down: "M5 9l7 7 7-7",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  eye: "M2 12q10-13 20 0q-10 13-20 0zm8 0a2 2 0 104 0 2 2 0 10-4 0",
  flag: "M5 21V4h13l-3 4 3 4H5",
  grid: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  lock: "M5 11h14v9H5zm3 0V8a4 4 0 018 0v3",
  moon: "M20 14A8 8 0 1110 4a7 7 0 0010 10z",
  mute: "M3 9h4l5-4v14l-5-4H3zm13 0l5 6m0-6l-5 6",
  next: "M5 5l10 7-10 7zm14 0v14",
  offline: "M3 3l18 18M2 9q2-2 4-3m5-1q6 0 11 4M6 13q2-2 4-2m6 1l2 1m-9 3q3-2 6 0m-3 4h.01",
  pause: "M8 5v14m8-14v14",
  person: "M8 8a4 4 0 108 0 4 4 0 10-8 0M4 21q1-6 8-6t8 6",
  play: "M7 4l13 8-13 8z",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  save: "M12 3v12m-5-5l5 5 5-5M4 16v4h16v-4",
  screen: "M3 4h18v12H3zm5 16h8m-4-4v4",
  sound: "M3 9h4l5-4v14l-5-4H3zm13-1q3 4 0 8m3-11q5 7 0 14",
  sun: "M8 12a4 4 0 108 0 4 4 0 10-8 0m4-10v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12l1 1M5 19l1-1M18 6l1-1",
  swords: "M3 3l17 17M21 3L4 20M13 19l6-6M5 13l6 6",
  trophy: "M7 4h10v6a5 5 0 01-10 0zm0 2H3q0 5 4 5m10-5h4q0 5-4 5m-5 4v5m-4 0h8",
  up: "M5 15l7-7 7 7",
  wait: "M3 12a9 9 0 1018 0 9 9 0 10-18 0m9-5v5l3 2",
  warn: "M12 3l10 18H2zm0 7v5m0 3h.01",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
