// MicroPython and its drive, which comes in the packs that tools/website/drive.py makes.
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { useCatalogue } from "./words.js";

const FOLDER = new URL(".", import.meta.url);
const RETRY_MS = 2000;

/** Each import looks for files that are not there. A real Error would gather a stack for each. */
class QuickErrno {
  name = "ErrnoError";

  /** @param {number} errno */
  constructor(errno) {
    this.errno = errno;
  }
}

export class Runtime {
  language = "en";
  hasTables = false;

  /** @param {string} language if it does not arrive, English will do */
  static async load(language) {
    const words = fetchWords(language).catch(() => null);
    const [python, drive] = await Promise.all([
      loadMicroPython({
        url: new URL("micropython.wasm", FOLDER).href,
        pystack: 16384,
        heapsize: 1 << 21,
        stdout: console.log,
        stderr: console.error,
      }),
      fetchPack("drive.bin"),
    ]);
    python.FS.ErrnoError = QuickErrno;
    // Without the runtime's own library, which the board lacks and each import would search.
    python.runPython("import sys; sys.path[:] = ['/lib', '']");
    const runtime = new Runtime(python);
    runtime.#unpack(drive);
    runtime.#speak(language, await words);
    return runtime;
  }

  /** @param {Awaited<ReturnType<typeof loadMicroPython>>} python */
  constructor(python) {
    this.python = python;
  }

  /** @param {string} language */
  async loadLanguage(language) {
    this.#speak(language, await fetchWords(language));
  }

  /** @param {() => void} onDelay called each time that they fail to come */
  async loadTables(onDelay) {
    while (!this.hasTables) {
      try {
        this.#unpack(await fetchPack("tables.bin").catch(fetchNewestTables));
        this.hasTables = true;
      } catch {
        onDelay();
        await new Promise((later) => setTimeout(later, RETRY_MS));
      }
    }
  }

  /**
   * @param {string} language
   * @param {Uint8Array | null} pack
   */
  #speak(language, pack) {
    if (pack) this.#unpack(pack);
    useCatalogue(
      pack && JSON.parse(this.python.FS.readFile(`/${language}.json`, { encoding: "utf8" })),
    );
    document.documentElement.lang = this.language = pack ? language : "en";
  }

  /** @param {Uint8Array} pack */
  #unpack(pack) {
    let start = pack.indexOf("\n".charCodeAt(0)) + 1;
    const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, start)));
    const folders = Object.keys(sizes).map((path) => `/${path}`.replace(/[^/]*$/, ""));
    for (const folder of new Set(folders)) this.python.FS.mkdirTree(folder);
    for (const [path, size] of Object.entries(sizes)) {
      this.python.FS.writeFile(`/${path}`, pack.subarray(start, start + size));
      start += size;
    }
  }
}

/** @param {string} language */
async function fetchWords(language) {
  return language === "en" ? null : fetchPack(`words-${language}.bin`);
}

/** A version published meanwhile has replaced this one's folder. The firmware checks the tables. */
async function fetchNewestTables() {
  const page = await fetch(new URL("..", FOLDER), { cache: "no-cache" });
  const [version] = (await page.text()).match(/version-\w+/) ?? [];
  return fetchPack(`../${version}/tables.bin`);
}

/** @param {string} name */
async function fetchPack(name) {
  const response = await fetch(new URL(name, FOLDER));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}
