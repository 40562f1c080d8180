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
final class ConformanceCommand implements Command {
  private static final Option OUTPUT = Option.output("DIR", "the folder, which is made if need be");

  @Override
  public String name() {
    return "conformance";
  }

  @Override
  public String summary() {
    return "write scenes that together show every known mistake";
  }

  @Override
  public List<String> usage() {
    return List.of("-o DIR");
  }

  @Override
  public List<Option> options() {
    return List.of(OUTPUT);
  }

  @Override
  public String notes() {
    return "Draw each scene with your port, and pass the scene and its capture to compare.";
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) throws IOException {
    arguments.paths();
    Path folder = arguments.requiredPath(OUTPUT);
    for (Map.Entry<String, Scene> scene : Conformance.scenes().entrySet()) {
      AtomicFile.requireNewOrOwn(
          folder.resolve(scene.getKey() + ".json"),
          file -> SceneWriter.holds(file, scene.getValue()));
    }
    Conformance.write(folder).forEach(terminal.out()::println);
    return DONE;
  }
}
