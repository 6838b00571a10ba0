// What loading a Python module sets off, and what is known of Python's own functions.
import { basename } from "node:path";
import type { Loading, Names } from "../../language.ts";
import { natureTable } from "../../loading/natures.ts";
import type { Project } from "../../project/project.ts";
import { namesIn, splitLast } from "./dotted.ts";
import type { PythonModules } from "./modules.ts";
import { STANDARD } from "./standard.ts";

const ofBuiltin = natureTable({
  constant: `len int float complex str bytes bool abs round divmod pow ord chr hex bin oct repr format hash id range slice
    isinstance issubclass callable hasattr frozenset object NotImplemented Ellipsis __name__ __file__ __doc__ __package__ __debug__`,
  builder: "list dict set tuple bytearray memoryview property staticmethod classmethod type sum any all",
  contained: `min max sorted map filter zip iter next enumerate reversed getattr setattr delattr vars dir super ascii locals
    aiter anext __class__ __all__ __path__`,
});

const EXCEPTION = /^[A-Z]\w*(Error|Exception|Warning|Exit|Iteration|Interrupt)$|^(Exception|Warning)$/;

/** By a module's name and a name in it. */
const ofImported = natureTable({
  constant: `typing.* typing_extensions.* collections.abc.* numbers.* math.* string.* errno.* stat.* re.compile re.escape
    os.sep os.name os.linesep os.pathsep os.PathLike os.path.join os.path.dirname os.path.basename os.path.splitext
    sys.intern sys.platform sys.version_info sys.maxsize sys.implementation struct.Struct struct.calcsize datetime.timedelta
    decimal.Decimal fractions.Fraction operator.attrgetter operator.itemgetter enum.auto textwrap.dedent`,
  builder: `typing.cast dataclasses.* functools.* enum.* abc.* collections.* types.* weakref.* contextlib.contextmanager
    contextlib.asynccontextmanager threading.Lock threading.RLock threading.local contextvars.ContextVar attr.* attrs.*
    pydantic.* pytest.fixture pytest.mark.* pytest.param`,
  handle: "logging.getLogger pathlib.Path",
  reader: "os.getenv os.environ.get os.getcwd os.path.* platform.* time.time time.monotonic sys.getdefaultencoding",
  contained: `functools.reduce re.* itertools.* operator.* json.* copy.* textwrap.* struct.* datetime.* decimal.* base64.* binascii.*
    hashlib.* hmac.* unicodedata.* urllib.parse.* inspect.* heapq.* bisect.* html.* ast.* keyword.* fnmatch.* posixpath.*
    io.StringIO io.BytesIO contextlib.* colorsys.* difflib.* ipaddress.* http.HTTPStatus.* shlex.* zlib.*`,
});

export function pythonLoading(project: Project, modules: PythonModules, names: Names): Loading {
  /** Whether any other file imported a module before the call. */
  async function wasImported(oldPath: string): Promise<boolean> {
    for (const path of await project.holding(modules.cluesTo(oldPath), "python")) {
      const file = await project.original(path, { importsOnly: true });
      for (const item of file.imports)
        if ((await modules.targetOf(file.path, item, "before"))?.module === oldPath) return true;
    }
    return false;
  }

  return {
    packagesOf: (path, when) => modules.roots.packagesOf(path, when),

    async startedBy(from, item, when) {
      const target = await modules.targetOf(from, item, when);
      if (target) return [...(await modules.roots.packagesOf(target.module, when)), target.module];
      // These are the same whenever they are loaded.
      const isInert = ["__future__", "typing", "collections", "os", "sys", "re"].includes(namesIn(item.module)[0]);
      return isInert ? undefined : [];
    },

    natureOf(module, parts) {
      if (module === undefined) return EXCEPTION.test(parts[0]) ? "builder" : (ofBuiltin(parts.join(".")) ?? "unknown");
      return ofImported([module, ...parts].join(".")) ?? (STANDARD.has(namesIn(module)[0]) ? "unknown" : "package");
    },

    async importForEffect(from, path) {
      const dotted = await modules.specifierFor(from, path);
      const { holder, name } = splitLast(dotted);
      const local = (await project.skimmed(from)).mentions(name) ? `_${name}_module` : name;
      const comment = "# noqa: F401";
      return holder
        ? { module: holder, imported: name, local, comment }
        : { module: dotted, imported: "*", local, comment };
    },

    async isScript(path) {
      const original = await project.original(path);
      const saysSo =
        basename(path) === "__main__.py" ||
        original.text.startsWith("#!") ||
        original.statements.some(({ isMainBlock }) => isMainBlock);
      const doesWork = original.statements.some(
        (statement) => statement.runs.length > 0 && original.declaredIn(statement).length === 0,
      );
      return saysSo || (doesWork && !(await names.isEntry(path, "")) && !(await wasImported(original.path)));
    },
  };
}
