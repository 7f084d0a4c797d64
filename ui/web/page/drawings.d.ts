// shared.go makes drawings.js: the SVG of each picture, by name.
declare const drawings: Record<string, string>;
export default drawings;
