package io.github.doodleraster.cli;

import io.github.doodleraster.io.codec.AtomicFile;
import io.github.doodleraster.io.codec.SceneWriter;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.Conformance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Writes the conformance scenes into a folder. */
final class ConformanceCommand {
  private static final Option OUTPUT = Option.output("DIR", "the folder, which is made if need be");

  static final Command COMMAND =
      new Command(
          "conformance",
          "write scenes that together show every known mistake",
          List.of("-o DIR"),
          List.of(OUTPUT),
          "Draw each scene with your port, and pass the scene and its capture to compare.",
          ConformanceCommand::run);

  private ConformanceCommand() {}

  private static int run(Arguments arguments, Terminal terminal) throws IOException {
    arguments.paths();
    Path folder = arguments.requiredPath(OUTPUT);
    for (Map.Entry<String, Scene> scene : Conformance.scenes().entrySet()) {
      AtomicFile.requireNewOrOwn(
          folder.resolve(scene.getKey() + ".json"),
          file -> SceneWriter.holds(file, scene.getValue()));
    }
    Conformance.write(folder).forEach(terminal.out()::println);
    return Command.DONE;
  }
}
