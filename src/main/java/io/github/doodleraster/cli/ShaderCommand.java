package io.github.doodleraster.cli;

import io.github.doodleraster.check.Spelling;
import io.github.doodleraster.io.codec.AtomicFile;
import io.github.doodleraster.io.read.Inputs;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.shader.ShaderSources;
import io.github.doodleraster.sprite.shader.ShaderSources.Dialect;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Prints one of the shipped shaders, or lists them. */
final class ShaderCommand implements Command {
  private static final List<Hash> HASHES = List.of(Hash.RANDOM3, Hash.RAND, PortableHash.DEFAULT);
  private static final Option HASH =
      Option.of("--hash", "NAME", "doodle.vert's hash: random3 (the default), rand or portable");
  private static final Option SCENE =
      Option.of("--scene", "SCENE.json", "follow the doodle's settings of its first sprite");
  private static final Option ES =
      Option.flag("--es", "GLSL ES 3.00, for WebGL 2 and libGDX, in place of GLSL 3.30");
  private static final Option OUTPUT = Option.output("OUT", "write to a file, not the terminal");

  @Override
  public String name() {
    return "shader";
  }

  @Override
  public String summary() {
    return "print a shader to take away: GLSL, GLSL ES or Unity";
  }

  @Override
  public List<String> usage() {
    return List.of("FILE [options]");
  }

  @Override
  public List<Option> options() {
    return List.of(HASH, SCENE, ES, OUTPUT);
  }

  @Override
  public String notes() {
    StringBuilder list = new StringBuilder("FILE is one of:\n");
    ShaderSources.files()
        .forEach((file, use) -> list.append(String.format("  %-18s%s\n", file, use)));
    return list.toString();
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) throws IOException {
    List<String> operands = arguments.operands();
    if (operands.isEmpty() && options().stream().noneMatch(arguments::has)) {
      terminal.out().print(Help.of(this));
      return DONE;
    }
    if (operands.size() != 1) {
      throw arguments.misuse("expected one FILE, found " + operands.size());
    }
    Inputs inputs = new Inputs();
    String source = source(find(operands.get(0), arguments), doodle(arguments, inputs), arguments);
    Optional<Path> output = arguments.path(OUTPUT);
    if (output.isPresent()) {
      AtomicFile.requireNotInput(output.get(), inputs.files());
      AtomicFile.write(output.get(), source);
    } else {
      terminal.out().print(source);
    }
    return DONE;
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

  private static Doodle doodle(Arguments arguments, Inputs inputs) throws IOException {
    Optional<Path> file = arguments.path(SCENE);
    List<Sprite> sprites = file.isPresent() ? inputs.scene(file.get()).sprites() : List.of();
    Doodle doodle = sprites.isEmpty() ? Doodle.DEFAULT : sprites.get(0).doodle();
    return arguments.choice(HASH, HASHES, Hash::toString).map(doodle::withHash).orElse(doodle);
  }

  private static String source(String file, Doodle doodle, Arguments arguments) {
    if (ShaderSources.isGlsl(file)) {
      return ShaderSources.glsl(
          file, arguments.has(ES) ? Dialect.GLSL_ES_300 : Dialect.GLSL_330, doodle);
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
