// site.go puts this before service-worker.js.
declare const release: {
  /** Higher for a newer release. */
  Order: number;
  Document: Pin;
  Files: Record<string, Pin>;
};

interface Pin {
  Path: string;
  Integrity: string;
}
