// Runs inside QuickJS before the program. `$host` is in run.ts.
/* global $host */

globalThis.$lab = (() => {
  const BATCH_LENGTH = 65536;
  const BATCH_REPORTS = 200;
  // A small run reports at once, so that nothing is lost if it then hangs.
  const PROMPT_REPORTS = 5000;
  const reports = [];
  let reported = 0;
  const identities = new WeakMap();
  let objects = 0;
  let pending = [];
  let pendingLength = 0;

  /** As Node's console shows a value, on one line. */
  function show(value, depth = 0) {
    if (typeof value === 'string') return depth > 0 ? `'${value}'` : value;
    if (typeof value === 'bigint') return `${value}n`;
    if (typeof value === 'function') return `[Function ${value.name}]`;
    if (typeof value !== 'object' || !value || value instanceof Error) return String(value);
    if (depth > 3) return '…';
    if (Array.isArray(value)) return `[${value.map((item) => show(item, depth + 1)).join(', ')}]`;
    const fields = Object.entries(value).map(([key, item]) => `${key}: ${show(item, depth + 1)}`);
    return `{${fields.join(', ')}}`;
  }

  function previewValue(value) {
    if (typeof value === 'number' || typeof value === 'bigint') return value;
    if (typeof value === 'string') return value.slice(0, 80);
    if (typeof value !== 'object' || !value) return show(value);
    if (!Array.isArray(value)) return '{…}';
    return value.length > 6
      ? '[…]'
      : `[${value.map((item) => (item === value ? '…' : show(item, 3)))}]`;
  }

  function identify(value) {
    if (typeof value !== 'object' || !value) return '';
    if (!identities.has(value)) identities.set(value, ++objects);
    return identities.get(value);
  }

  function sendReports() {
    if (reports.length > 0) lab.tracing = $host.report(reports.splice(0).join('\x1d'));
  }

  function report(fields) {
    if (reports.push(fields) >= BATCH_REPORTS || ++reported < PROMPT_REPORTS) sendReports();
  }

  function print(given) {
    const result = typeof given?.next === 'function' ? [...given] : given;
    const isText = Array.isArray(result) && typeof result[0] === 'string';
    if (result !== undefined) lab.write(`${isText ? result.join('\n') : show(result)}\n`);
  }

  const lab = {
    line: 0,
    tracing: $host.tracing(),
    show,

    enter(name, definedAt, names, values) {
      let args = '';
      for (let at = 0; at < names.length; at++) {
        args += `${names[at]}\x1f${previewValue(values[at])}\x1f${identify(values[at])}\x1f`;
      }
      report(`enter\x1e${name}\x1e${lab.line}\x1e${definedAt}\x1e${args}`);
      return { line: lab.line };
    },
    result(call, value) {
      if (call) call.result = value;
      return value;
    },
    leave({ line, threw, result }) {
      const value = result === undefined ? '' : `\x1e${previewValue(result)}`;
      if (lab.tracing) report(`leave\x1e${threw ?? ''}\x1e${lab.line}${value}`);
      if (!threw) lab.line = line;
    },
    keep(line) {
      lab.line = line;
      if (lab.tracing) report(`keep\x1e${line}`);
    },

    write(text) {
      if (lab.tracing && text.length < 1000) return report(`write\x1e${lab.line}\x1e${text}`);
      pending.push(text);
      if (lab.tracing || (pendingLength += text.length) > BATCH_LENGTH) lab.flush();
    },
    flush() {
      sendReports();
      if (pending.length > 0) $host.write(`${lab.line}\x1e${pending.join('')}`);
      pending = [];
      pendingLength = 0;
    },

    fail(error) {
      lab.flush();
      $host.fail(`${lab.line}\x1e${error?.stack}\x1e${String(error)}`);
    },
    run(work) {
      (async () => work())().catch(lab.fail);
    },
    drive: (values) =>
      lab.run(async () => {
        lab.line = 0;
        print((await lab.entry(...values)) ?? values.find(Array.isArray));
      }),
    /** Prints the last list that the program built, unless that holds only numbers. */
    reveal() {
      const holdsMore = ([, value]) =>
        Array.isArray(value) && /object|string/.test(typeof value[0]);
      const [name, list] = lab.built?.().findLast(holdsMore) ?? [];
      if (name) $host.reveal(name);
      print(list);
    },
  };
  return lab;
})();
