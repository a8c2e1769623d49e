// The server's templates are the English.
export default {};
