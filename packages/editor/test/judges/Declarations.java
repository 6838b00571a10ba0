// Lists the declarations of each file named on standard input. See `index.ts`.
import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.util.*;
import javax.tools.*;

class Declarations {
  static String quoted(String text) {
    var out = new StringBuilder("\"");
    for (char c : text.toCharArray()) out.append(c < 32 || c > 126 || c == '"' || c == '\\' ? "\\u" + Integer.toHexString(0x10000 | c).substring(1) : "" + c);
    return out + "\"";
  }

  static void list(Trees trees, TreePath at, String holder, List<String> found) {
    var unit = at.getCompilationUnit();
    var tree = at.getLeaf();
    if (tree.getKind() == Tree.Kind.EMPTY_STATEMENT) return;
    var name = tree instanceof ClassTree c ? c.getSimpleName() : tree instanceof VariableTree v ? v.getName() : tree instanceof MethodTree m ? m.getName() : "";
    if (name.toString().equals("<init>")) name = ((ClassTree) at.getParentPath().getLeaf()).getSimpleName();
    var path = holder + quoted(name.toString());
    var own = tree instanceof ClassTree c ? c.getKind() + "" + c.getModifiers() + c.getTypeParameters() + c.getExtendsClause() + c.getImplementsClause() : tree.toString();
    long from = trees.getSourcePositions().getStartPosition(unit, tree), to = trees.getSourcePositions().getEndPosition(unit, tree);
    // A rule of asterisks reads as an empty comment.
    var print = quoted((java.util.Objects.toString(trees.getDocComment(at), "").strip() + own).replaceAll("\\s+", " "));
    found.add("[[" + path + "]," + unit.getLineMap().getLineNumber(from) + "," + unit.getLineMap().getLineNumber(Math.max(from, to)) + "," + print + "]");
    if (tree instanceof ClassTree c) for (var member : c.getMembers()) list(trees, new TreePath(at, member), path + ",", found);
  }

  public static void main(String[] arguments) throws IOException {
    var compiler = ToolProvider.getSystemJavaCompiler();
    var files = compiler.getStandardFileManager(null, null, java.nio.charset.StandardCharsets.UTF_8);
    for (var name : new BufferedReader(new InputStreamReader(System.in)).lines().toList()) {
      var errors = new DiagnosticCollector<JavaFileObject>();
      var task = (JavacTask) compiler.getTask(null, files, errors, List.of("-proc:none"), null, files.getJavaFileObjects(name));
      var unit = task.parse().iterator().next();
      var found = new ArrayList<String>();
      for (var type : unit.getTypeDecls()) list(Trees.instance(task), new TreePath(new TreePath(unit), type), "", found);
      System.out.println(errors.getDiagnostics().stream().anyMatch(e -> e.getKind() == Diagnostic.Kind.ERROR) ? "null" : found);
    }
  }
}
