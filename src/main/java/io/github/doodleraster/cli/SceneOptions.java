package io.github.doodleraster.cli;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.Colors;
import io.github.doodleraster.io.read.Inputs;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Boil;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Doodle.Motion;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.fit.Fitting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The options of {@code render} that say what is drawn, and the scene that they lead to. */
final class SceneOptions {
  private static final Option SCALE =
      Option.of(
          "--scale",
          "UNITS",
          "the noise scale: a vertex moves by up to half of it; a unit is usually 100 texels");
  private static final Option SNAP =
      Option.of("--snap", "SECONDS", "how long a pose holds, by default 0.2; 0 for no snapping");
  private static final Option STEP =
      Option.of(
          "--step",
          "NAME",
          "a step of the article: shift, distortion, jitter, or snapped, the final form");
  private static final Option BOIL =
      Option.flag(
          "--boil", "move the uv by noise, on a mesh that stays still unless --scale is given");
  private static final Option SEED =
      Option.of("--seed", "N", "another wobble or boil for each whole number; 0 by default");
  private static final Option BACKGROUND =
      Option.of("--background", "COLOR", "white, black, transparent, RGB, RRGGBB or RRGGBBAA");
  private static final Option SPRITE =
      Option.of(
          "--sprite", "NAME", "a sprite of a sheet's .meta file, or a tag or frame of an atlas");
  private static final Option DRAWINGS =
      Option.of(
          "--drawings",
          "GRID",
          "for a sheet: show its cells in turn; columns and rows, such as 3x1");
  private static final Option MESH =
      Option.of(
          "--mesh", "SHAPE", "for an image: grid, tight, rect, or a grid's cells, such as 8x6");
  private static final Option FILTER =
      Option.of("--filter", "NAME", "for an image: nearest or bilinear");
  private static final Option ZOOM =
      Option.of(
          "--zoom", "FACTOR", "for an image: pixels a texel; by default small art is enlarged");

  static final List<Option> ALL =
      List.of(SCALE, SNAP, STEP, BOIL, SEED, BACKGROUND, SPRITE, DRAWINGS, MESH, FILTER, ZOOM);

  private static final int NAMES_LISTED = 12;

  private static final Pattern CELLS = Pattern.compile("([1-9]\\d{0,3})x([1-9]\\d{0,3})");

  private SceneOptions() {}

  /** The scene of a scene file or of a sprite's images, as the options change it. */
  static Scene read(List<Path> files, Inputs inputs, Arguments arguments, Terminal terminal)
      throws IOException {
    Scene scene =
        inputs.isScene(files.get(0))
            ? readScene(arguments.paths("SCENE.json").get(0), inputs, arguments)
            : readImages(files, inputs, arguments, terminal);
    return arguments.has(BACKGROUND) ? scene.withBackground(background(arguments)) : scene;
  }

  private static Scene readScene(Path input, Inputs inputs, Arguments arguments)
      throws IOException {
    for (Option option : List.of(SPRITE, DRAWINGS, MESH, FILTER, ZOOM)) {
      if (arguments.has(option)) {
        throw arguments.misuse(option.name() + " is for an image, but " + input + " is a scene");
      }
    }
    Scene scene = inputs.scene(input);
    if (Stream.of(SCALE, SNAP, STEP, BOIL, SEED).noneMatch(arguments::has)) {
      return scene;
    }
    return scene.withSprites(scene.sprites().stream().map(s -> withDoodle(s, arguments)).toList());
  }

  private static Scene readImages(
      List<Path> files, Inputs inputs, Arguments arguments, Terminal terminal) throws IOException {
    Path input = files.get(0);
    if (!arguments.has(SPRITE)
        && !arguments.has(DRAWINGS)
        && Inputs.hasMeta(input)
        && inputs.names(input).size() > 1) {
      List<String> names = inputs.names(input);
      throw new InputException(
          input
              + " is a sheet of "
              + names.size()
              + " sprites; choose one with --sprite: "
              + String.join(", ", names.subList(0, Math.min(NAMES_LISTED, names.size())))
              + (names.size() > NAMES_LISTED ? ", ..." : ""));
    }
    Sprite sprite = withDoodle(drawings(files, inputs, arguments), arguments);
    Sprite filtered = arguments.choice(FILTER, Filter.class).map(sprite::withFilter).orElse(sprite);
    Fitting fitting = new Fitting(filtered);
    arguments
        .number(ZOOM)
        .ifPresent(zoom -> fitting.useZoom(Require.between("--zoom", zoom, 0.01f, 1000f)));
    arguments.text(MESH).ifPresent(shape -> useMesh(fitting, shape, arguments));
    Consumer<String> warn = text -> terminal.err().println(Main.PROGRAM + ": warning: " + text);
    return Command.withFileName(input, () -> fitting.scene(warn));
  }

  /** The first image's sprite, with each image, or each cell of each, as a drawing. */
  private static Sprite drawings(List<Path> files, Inputs inputs, Arguments arguments)
      throws IOException {
    String name = arguments.text(SPRITE).orElse(null);
    int[] grid = arguments.has(DRAWINGS) ? cells(DRAWINGS, "", arguments) : null;
    boolean whole = grid != null && name == null;
    Sprite first = inputs.sprite(files.get(0), name, whole);
    Sprite sprite = first;
    List<Texture> drawings = new ArrayList<>();
    for (Path file : files) {
      Sprite next = drawings.isEmpty() ? first : inputs.sprite(file, name, whole);
      // Adding one file at a time lets a refusal name it.
      sprite =
          Command.withFileName(
              file,
              () -> {
                for (Texture image : next.drawings()) {
                  drawings.addAll(grid == null ? List.of(image) : image.split(grid[0], grid[1]));
                }
                return first.withDrawings(drawings);
              });
    }
    return sprite;
  }

  private static Sprite withDoodle(Sprite sprite, Arguments arguments) {
    Doodle doodle = sprite.doodle();
    float snap = arguments.number(SNAP).orElse(doodle.noiseSnap());
    Require.notNegative("--snap", snap);
    Boil boil = sprite.boil().orElse(null);
    if (boil == null && arguments.has(BOIL)) {
      // Several drawings set the beat.
      boil = sprite.drawings().size() > 1 && snap > 0 ? Boil.DEFAULT.withHold(snap) : Boil.DEFAULT;
    }
    int seed = arguments.integer(SEED, Integer.MIN_VALUE, Integer.MAX_VALUE).orElse(0);
    if (seed != 0) {
      doodle = Seeds.reroll(doodle, seed);
      boil = boil == null ? null : boil.withSeed(boil.seed() + seed);
    }
    if (boil != null && arguments.has(SNAP)) {
      boil = boil.withHold(Require.positive("--snap of a boil", snap));
    }
    if (arguments.has(SCALE) || arguments.has(BOIL)) {
      doodle = doodle.withNoiseScale(arguments.number(SCALE).orElse(0f));
    }
    return (boil == null ? sprite : sprite.withFragmentStage(boil))
        .withDoodle(
            doodle
                .withNoiseSnap(snap)
                .withMotion(arguments.choice(STEP, Motion.class).orElse(doodle.motion())));
  }

  private static void useMesh(Fitting fitting, String shape, Arguments arguments) {
    switch (shape.toLowerCase(Locale.ROOT)) {
      case "grid" -> fitting.useGrid();
      case "tight" -> fitting.useTightMesh();
      case "rect" -> fitting.useMesh(MeshShape.FULL_RECT);
      default -> {
        int[] cells = cells(MESH, "grid, tight, rect, or ", arguments);
        fitting.useMesh(MeshShape.grid(cells[0], cells[1]));
      }
    }
  }

  /** An option's columns and rows. A refusal also names its other values. */
  private static int[] cells(Option option, String otherValues, Arguments arguments) {
    Matcher cells = CELLS.matcher(arguments.text(option).orElseThrow().toLowerCase(Locale.ROOT));
    if (!cells.matches()) {
      throw arguments.refusal(option, otherValues + "columns and rows such as 8x6");
    }
    return new int[] {Integer.parseInt(cells.group(1)), Integer.parseInt(cells.group(2))};
  }

  private static Rgba background(Arguments arguments) {
    return Colors.parse(arguments.text(BACKGROUND).orElseThrow())
        .orElseThrow(() -> arguments.refusal(BACKGROUND, BACKGROUND.help()));
  }
}
