package io.github.doodleraster.gl;

import io.github.doodleraster.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Mesa picks its driver from the environment, so softpipe takes another JVM. */
public final class Softpipe {
  private Softpipe() {}

  /**
   * Runs a main class, which prints its device, with a folder and then these as its arguments.
   * Where there is no softpipe, the test skips.
   */
  public static void run(Class<?> main, Path folder, List<?> arguments) throws IOException {
    String said = runWith("GALLIUM_DRIVER", "softpipe", main, folder, arguments);
    Needs.available(said.contains("softpipe"), "softpipe, but: " + said);
  }

  /** The same under any one of Mesa's variables. Returns what the class printed. */
  public static String runWith(
      String variable, String value, Class<?> main, Path folder, List<?> arguments)
      throws IOException {
    try (GlContext gl = GlContext.forTest()) {
      Needs.available(gl.device().startsWith("llvmpipe"), "Mesa's software renderers");
    }
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx1g",
            "-Djava.awt.headless=true",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName(),
            folder.toString());
    arguments.forEach(argument -> java.command().add(argument.toString()));
    java.environment().put(variable, value);
    return Programs.run(java, folder);
  }
}
