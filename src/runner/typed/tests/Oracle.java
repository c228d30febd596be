// Compiles and runs Main.java in each folder that it is given. It reads `input` there, and writes
// `output` and, if the program stops, `stop`: the line, and the exception unless it did not compile.
import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

public class Oracle {
  static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  static final StandardJavaFileManager FILES =
      JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8);

  public static void main(String[] folders) throws Exception {
    Locale.setDefault(Locale.US);
    for (String name : folders) {
      Path folder = Path.of(name);
      System.setIn(new FileInputStream(name + "/input"));
      System.setOut(new PrintStream(name + "/output", "UTF-8"));
      Files.writeString(folder.resolve("stop"), stop(folder));
    }
  }

  static String stop(Path folder) throws Exception {
    var said = new DiagnosticCollector<JavaFileObject>();
    var source = FILES.getJavaFileObjects(folder.resolve("Main.java"));
    var options = List.of("-proc:none", "-XDstringConcat=inline");
    JAVAC.getTask(null, FILES, said, options, null, source).call();
    for (var it : said.getDiagnostics())
      if (it.getKind() == Diagnostic.Kind.ERROR) return it.getLineNumber() + " ";
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      var main = loader.loadClass("Main").getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException wrapper) {
      Throwable thrown = wrapper.getCause();
      if ("exit".equals(thrown.getMessage())) return "";
      for (var frame : thrown.getStackTrace())
        if ("Main.java".equals(frame.getFileName()))
          return frame.getLineNumber() + " " + thrown.getClass().getSimpleName();
      throw wrapper;
    }
    return "";
  }
}
