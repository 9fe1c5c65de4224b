/** Defined in index.html. */
declare function showFailure(text: string): void;

/** Written by tools/website at the top of the service worker. */
declare const RELEASE: { version: string; files: string[] };

/** As much of the runtime as the page uses. */
declare module "@micropython/micropython-webassembly-pyscript" {
  export function loadMicroPython(options: {
    url: string;
    pystack: number;
    heapsize: number;
    stdout: (line: string) => void;
    stderr: (line: string) => void;
  }): Promise<{
    FS: {
      ErrnoError: unknown;
      mkdirTree(path: string): void;
      writeFile(path: string, data: Uint8Array): void;
      readFile(path: string, options: { encoding: "utf8" }): string;
    };
    runPython(code: string): void;
    pyimport(module: string): any;
  }>;
}
