package io.github.doodleraster.cli;

import io.github.doodleraster.io.codec.AtomicFile;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.io.read.Inputs;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Writes the arguments whose sines a scene needs. */
final class ProbeCommand {
  private static final Option OUTPUT =
      Option.output("ARGUMENTS.f32", "where to write them, as little-endian floats");
  private static final Option TIME =
      Option.of("--time", "T", "the time in seconds, in place of the scene's");

  static final Command COMMAND =
      new Command(
          "probe",
          "list the sines that a scene needs, to verify a GPU that has no profile",
          List.of("SCENE.json -o ARGUMENTS.f32 [--time T]"),
          List.of(OUTPUT, TIME),
          "Draw the arguments on the GPU with probe-png.vert (see the shader command), and pass the\n"
              + "PNG to compare --sines with the same scene and time. Or take their sines in a vertex shader\n"
              + "of your own, and pass those, in the same order and form.",
          ProbeCommand::run);

  private ProbeCommand() {}

  private static int run(Arguments arguments, Terminal terminal) throws IOException {
    Path file = arguments.paths("SCENE.json").get(0);
    Path output = arguments.requiredPath(OUTPUT);
    Inputs inputs = new Inputs();
    Scene scene = inputs.scene(file);
    AtomicFile.requireNotInput(output, inputs.files());
    AtomicFile.requireWritable(output);
    float[] needed =
        Verifier.of(arguments.number(TIME).map(scene::withTime).orElse(scene)).sineArguments();
    FloatFile.write(needed, output);
    terminal.out().println(output + ": " + needed.length + " sine arguments");
    return Command.DONE;
  }
}
