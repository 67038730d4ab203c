// The run-time of SCORM 1.2, which a course site puts into a window around the package's page.

/** @typedef {Record<"LMSInitialize" | "LMSFinish" | "LMSCommit" | "LMSGetValue" | "LMSSetValue", (...values: string[]) => unknown>} Site */

/** @type {Site | undefined} */
let site;

/**
 * @param {Window | null} start
 * @returns {Site | undefined}
 */
function siteAbove(start) {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      if (Reflect.get(frame, "API")?.LMSInitialize) return Reflect.get(frame, "API");
    } catch {
      // It is of another origin. One further up may be ours again.
    }
  }
}

/** @type {(name: keyof Site, ...values: string[]) => string} */
function call(name, ...values) {
  try {
    return String(site?.[name](...values) ?? "");
  } catch {
    // The window that held it may have been closed.
    return "";
  }
}

export const course = {
  /** @type {() => boolean} */
  joinCourse() {
    site = siteAbove(window) ?? siteAbove(top?.opener);
    return call("LMSInitialize", "") === "true";
  },

  /** @type {(name: string) => string} */
  courseValue: (name) => call("LMSGetValue", name),

  /** @type {(name: string, value: string) => boolean} */
  setCourseValue: (name, value) => call("LMSSetValue", name, value) === "true",

  /** @type {() => boolean} */
  commitCourse: () => call("LMSCommit", "") === "true",
};

/** Listeners run in the order in which they came, so this is for after the app has added its own, which saves the work. */
export function leaveCourseWithPage() {
  addEventListener("pagehide", () => {
    call("LMSSetValue", "cmi.core.session_time", new Date(performance.now()).toISOString().slice(11, 19));
    call("LMSFinish", "");
    site = undefined;
  });
  // A page that comes back from the browser's cache has finished, and must begin anew.
  addEventListener("pageshow", (shown) => shown.persisted && location.reload());
}
