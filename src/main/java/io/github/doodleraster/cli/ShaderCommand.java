package io.github.doodleraster.cli;

import io.github.doodleraster.check.Spelling;
import io.github.doodleraster.io.codec.AtomicFile;
import io.github.doodleraster.io.read.Inputs;
import io.github.doodleraster.sprite.Boil;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Shaders;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.shader.ShaderSources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Prints one of the shipped shaders, or lists them. */
final class ShaderCommand {
  private static final List<Hash> HASHES = List.of(Hash.RANDOM3, Hash.RAND, PortableHash.DEFAULT);
  private static final Option HASH =
      Option.of(
          "--hash",
          "NAME",
          "random3 (the default), rand or portable; for boil.frag, rand or portable");
  private static final Option SCENE =
      Option.of("--scene", "SCENE.json", "follow the settings of its first sprite");
  private static final Option ES =
      Option.flag("--es", "GLSL ES 3.00, for WebGL 2 and libGDX, in place of GLSL 3.30");
  private static final Option OUTPUT = Option.output("OUT", "write to a file, not the terminal");

  static final Command COMMAND =
      new Command(
          "shader",
          "print a shader to take away: GLSL, GLSL ES or Unity",
          List.of("FILE [options]"),
          List.of(HASH, SCENE, ES, OUTPUT),
          notes(),
          ShaderCommand::run);

  private ShaderCommand() {}

  private static String notes() {
    StringBuilder list = new StringBuilder("FILE is one of:\n");
    ShaderSources.files()
        .forEach((file, use) -> list.append(String.format("  %-20s%s\n", file, use)));
    return list.toString();
  }

  private static int run(Arguments arguments, Terminal terminal) throws IOException {
    List<String> operands = arguments.operands();
    if (operands.isEmpty() && COMMAND.options().stream().noneMatch(arguments::has)) {
      terminal.out().print(Help.of(COMMAND));
      return Command.DONE;
    }
    if (operands.size() != 1) {
      throw arguments.misuse("expected one FILE, found " + operands.size());
    }
    Inputs inputs = new Inputs();
    String file = find(operands.get(0), arguments);
    Optional<Path> scene = arguments.path(SCENE);
    List<Sprite> sprites = scene.isPresent() ? inputs.scene(scene.get()).sprites() : List.of();
    String source = source(file, sprites.stream().findFirst(), arguments);
    Optional<Path> output = arguments.path(OUTPUT);
    if (output.isPresent()) {
      AtomicFile.requireNotInput(output.get(), inputs.files());
      AtomicFile.write(output.get(), source);
    } else {
      terminal.out().print(source);
    }
    return Command.DONE;
  }

  private static String find(String name, Arguments arguments) {
    List<String> names = List.copyOf(ShaderSources.files().keySet());
    for (String file : names) {
      if (file.equalsIgnoreCase(name)) {
        return file;
      }
    }
    throw arguments.misuse("unknown shader '" + name + "'" + Spelling.hint(name, names));
  }

  private static String source(String file, Optional<Sprite> sprite, Arguments arguments) {
    Shaders shaders = arguments.has(ES) ? Shaders.GLSL_ES_300 : Shaders.GLSL_330;
    if (file.equals("boil.frag")) {
      Boil boil = sprite.flatMap(Sprite::boil).orElse(Boil.DEFAULT);
      Optional<Hash> hash = arguments.choice(HASH, HASHES.subList(1, 3), Hash::toString);
      return shaders.fragment(hash.map(h -> boil.withPortable(h != Hash.RAND)).orElse(boil));
    }
    Doodle doodle = sprite.map(Sprite::doodle).orElse(Doodle.DEFAULT);
    doodle = arguments.choice(HASH, HASHES, Hash::toString).map(doodle::withHash).orElse(doodle);
    if (ShaderSources.isGlsl(file)) {
      return file.equals("doodle.vert") ? shaders.vertex(doodle) : shaders.file(file);
    }
    if (arguments.has(ES) || arguments.has(HASH) || arguments.has(SCENE)) {
      throw arguments.misuse(
          "--es, --scene and --hash are for GLSL, not "
              + file
              + "; in Unity the material picks the hash");
    }
    return ShaderSources.text(file);
  }
}
