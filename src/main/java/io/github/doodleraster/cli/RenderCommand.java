package io.github.doodleraster.cli;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.Animation;
import io.github.doodleraster.io.FrameFiles;
import io.github.doodleraster.io.codec.AtomicFile;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.io.codec.FramePattern;
import io.github.doodleraster.io.codec.Sheet;
import io.github.doodleraster.io.read.AtlasFile;
import io.github.doodleraster.io.read.Inputs;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** {@code render}: draws a sprite or a scene, and writes a frame or an animation. */
final class RenderCommand {
  private static final Option OUTPUT =
      Option.output("OUT", "a .gif, an .apng, a .png, or numbered frames such as frame-%04d.png");
  private static final Option GPU = Option.gpu("the device to draw as, by default the first");
  private static final Option API =
      Option.of(
          "--api", "NAME", "what the device is driven through: opengl, the default, or vulkan");
  private static final Option TIME =
      Option.of("--time", "T", "the frame's time, or an animation's start, in seconds");
  private static final Option FPS =
      Option.of("--fps", "N", "frames a second; by default one frame a pose, or else 25");
  private static final Option DURATION =
      Option.of("--duration", "SECONDS", "length; by default 10 poses or 2 s, or until loops end");
  private static final Option SHEET =
      Option.of("--sheet", "COLUMNS", "write every pose into OUT.png, and an atlas as OUT.json");
  private static final Option SHOW_MESH =
      Option.flag("--show-mesh", "draw the mesh over the frame");
  private static final Option RAW =
      Option.flag("--raw", "write the framebuffer's own, premultiplied bytes, top row first");
  private static final Option VERTICES =
      Option.of("--vertices", "OUT.f32", "also write each vertex's gl_Position, as four floats");
  private static final Option THREADS =
      Option.of("--threads", "N", "by default every core; the bytes are the same for any number");

  private enum Format {
    PNG,
    FRAMES,
    SHEET,
    APNG,
    GIF
  }

  static final Command COMMAND =
      new Command(
          "render",
          "draw a sprite or a scene as a GIF, an APNG or PNGs",
          List.of(
              "SPRITE.png [MORE.png ...] -o OUT.gif [options]",
              "ATLAS.json -o OUT.gif [options]",
              "SCENE.json -o OUT.png [options]"),
          options(),
          """
          An image gets a mesh, a wobble and a frame that suit it, and a .meta file beside
          it is honoured. Several images, or the frames of a TexturePacker or Aseprite
          atlas, are drawings, shown in turn; --scale 0 leaves no wobble on top. A scene
          is drawn exactly as written. A .png with --fps or --duration is an APNG.
          """,
          RenderCommand::run);

  private RenderCommand() {}

  private static List<Option> options() {
    List<Option> options = new ArrayList<>(List.of(OUTPUT, GPU, API, TIME, FPS, DURATION, SHEET));
    options.addAll(SceneOptions.ALL);
    options.addAll(List.of(SHOW_MESH, RAW, VERTICES, THREADS));
    return options;
  }

  private static int run(Arguments arguments, Terminal terminal) throws IOException {
    List<Path> files = arguments.pathsAtLeast("SPRITE.png or SCENE.json");
    Path input = files.get(0);
    Path output = arguments.requiredPath(OUTPUT);
    AtomicFile.requireWritable(output);
    Format format = format(output, arguments);
    Renderer everyCore = Renderer.of(gpu(arguments));
    Renderer renderer =
        arguments.integer(THREADS, 1, 256).map(everyCore::withThreads).orElse(everyCore);

    Inputs inputs = new Inputs();
    Scene asRead = SceneOptions.read(files, inputs, arguments, terminal);
    Scene scene = arguments.number(TIME).map(asRead::withTime).orElse(asRead);
    AtomicFile.requireNotInput(output, inputs.files());
    DrawList toDraw = Command.withFileName(input, () -> drawList(scene, arguments));

    if (format == Format.PNG) {
      Optional<Path> vertices = verticesFile(arguments, output, inputs);
      writeFrame(
          Command.withFileName(input, () -> renderer.render(toDraw)), arguments.has(RAW), output);
      if (vertices.isPresent()) {
        FloatFile.write(renderer.clipPositions(scene.drawList()), vertices.get());
      }
      return Command.DONE;
    }

    Animation byDefault = Animation.of(scene).withDraws(toDraw.draws()).withRenderer(renderer);
    Animation atRate = arguments.number(FPS).map(byDefault::withFrameRate).orElse(byDefault);
    Animation animation = arguments.number(DURATION).map(atRate::withDuration).orElse(atRate);
    for (int frame = 0; format == Format.FRAMES && frame < animation.frameCount(); frame++) {
      AtomicFile.requireNotInput(FramePattern.file(output, frame), inputs.files());
    }
    if (format == Format.SHEET) {
      AtomicFile.requireNotInput(atlas(output), inputs.files());
      AtomicFile.requireNewOrOwn(atlas(output), file -> AtlasFile.wasWrittenFor(output, file));
    }
    try (Progress progress = new Progress(terminal)) {
      Animation counted = animation.withProgress(progress.counting(animation.frameCount()));
      return Command.withFileName(input, () -> write(counted, format, arguments, output));
    }
  }

  private static Gpu gpu(Arguments arguments) {
    Gpu gpu = arguments.gpu(GPU).orElse(Gpu.IEEE);
    Api api = arguments.choice(API, Api.class).orElse(Api.OPENGL);
    if (gpu == Gpu.IEEE && api != Api.OPENGL) {
      throw arguments.misuse("--api vulkan needs a real device; name one with --gpu");
    }
    return gpu.withApi(api);
  }

  private static DrawList drawList(Scene scene, Arguments arguments) {
    return arguments.has(SHOW_MESH) ? MeshOverlay.over(scene.drawList()) : scene.drawList();
  }

  private static Format format(Path output, Arguments arguments) {
    String name = output.getFileName().toString().toLowerCase(Locale.ROOT);
    boolean timed = arguments.has(FPS) || arguments.has(DURATION);
    Format format =
        switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
          case ".gif" -> Format.GIF;
          case ".apng" -> Format.APNG;
          case ".png" ->
              FramePattern.isPattern(output) ? Format.FRAMES : timed ? Format.APNG : Format.PNG;
          default -> throw arguments.refusal(OUTPUT, "a .gif, .png or .apng file");
        };
    if (format != Format.FRAMES && FramePattern.isPattern(output)) {
      throw arguments.misuse("numbered frames are .png files, but -o is " + output);
    }
    if (arguments.has(SHEET)) {
      if (!name.endsWith(".png") || format == Format.FRAMES) {
        throw arguments.misuse("a sheet is one .png file, but -o is " + output);
      }
      format = Format.SHEET;
    }
    if (arguments.has(RAW) && format != Format.PNG && format != Format.FRAMES) {
      throw arguments.misuse(
          "--raw needs one PNG or numbered PNGs, but " + output + " is animated");
    }
    if (arguments.has(VERTICES) && format != Format.PNG) {
      throw arguments.misuse("--vertices needs a single frame, but " + output + " is animated");
    }
    return format;
  }

  private static Optional<Path> verticesFile(Arguments arguments, Path output, Inputs inputs)
      throws IOException {
    Optional<Path> file = arguments.path(VERTICES);
    if (file.isPresent()) {
      AtomicFile.requireWritable(file.get());
      AtomicFile.requireNotInput(file.get(), inputs.files());
      if (file.get().toAbsolutePath().normalize().equals(output.toAbsolutePath().normalize())) {
        throw arguments.refusal(VERTICES, "another file than -o");
      }
    }
    return file;
  }

  private static void writeFrame(Frame frame, boolean raw, Path output) throws IOException {
    if (raw) {
      FrameFiles.writeRawPng(frame, output);
    } else {
      FrameFiles.writePng(frame, output);
    }
  }

  private static int write(Animation animation, Format format, Arguments arguments, Path output)
      throws IOException {
    if (format == Format.GIF) {
      animation.writeGif(output);
    } else if (format == Format.APNG) {
      animation.writeApng(output);
    } else if (format == Format.SHEET) {
      int columns = arguments.integer(SHEET, 1, Limits.SIDE).orElseThrow();
      animation.writeSheet(output, atlas(output), columns);
    } else if (arguments.has(RAW)) {
      animation.writeRawFrames(output);
    } else {
      animation.writeFrames(output);
    }
    return Command.DONE;
  }

  private static Path atlas(Path sheet) {
    return sheet.resolveSibling(Sheet.stem(sheet) + ".json");
  }
}
