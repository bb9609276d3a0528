// Types for the manual, which `scripts/manual.ts` builds into the viewer.

declare module 'virtual:manual' {
  /** A JSON object of each page's HTML by its path from the docs folder, gzipped and in base 64. */
  const packed: string;
  export default packed;
}
