// shared.go makes phrases.js: messages by language, and then by id.
declare const phrases: Record<string, Record<string, string>>;
export default phrases;
