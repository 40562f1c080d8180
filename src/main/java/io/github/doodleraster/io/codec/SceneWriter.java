package io.github.doodleraster.io.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.ArrayStage;
import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.Inputs;
import io.github.doodleraster.io.read.SceneKeys;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.sprite.Boil;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.HashInput;
import io.github.doodleraster.sprite.Material;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.PoseClock;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.SineHash;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureAlpha;
import io.github.doodleraster.sprite.TextureHash;
import io.github.doodleraster.sprite.shader.SpriteVertexStage;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a scene in the explicit form: what reaches the shader, with the engine's part (sorting,
 * batching, meshing, lighting) already done. Keys beyond the basic ones appear only where needed.
 */
public final class SceneWriter {
  private final Scene scene;
  private final TextureFiles textureFiles;
  private final Map<Texture, Texture> atlases = new HashMap<>();
  private Writer out;

  /** The sprite being written, for messages. */
  private String currentPart = "the camera";

  private SceneWriter(Scene scene, Path file) {
    this.scene = scene;
    textureFiles = new TextureFiles(file);
  }

  /** Writes the scene, and beside it those of its textures that are not there yet. */
  public static void write(Scene scene, Path file) throws IOException {
    AtomicFile.requireWritable(file);
    SceneWriter writer = new SceneWriter(scene, file);
    // A dry run refuses what cannot be saved, and finds the textures, before any file is touched.
    writer.writeDocument(Writer.nullWriter());
    writer.textureFiles.write();
    AtomicFile.write(file, out -> writer.writeDocument(new OutputStreamWriter(out, UTF_8)));
  }

  /** Whether a file says this scene and no other, in whichever version and layout. */
  public static boolean holds(Path file, Scene scene) throws IOException {
    try {
      return text(new Inputs().scene(file), file).equals(text(scene, file));
    } catch (InputException notAScene) {
      return false;
    }
  }

  private static String text(Scene scene, Path file) throws IOException {
    Writer text = new StringWriter();
    new SceneWriter(scene, file).writeDocument(text);
    return text.toString();
  }

  private void writeDocument(Writer target) throws IOException {
    out = target;
    List<Draw> draws = scene.drawList().draws();
    out.write("{\"version\": 2, \"width\": " + scene.width() + ", \"height\": " + scene.height());
    boolean plain = scene.withBackground(scene.clear()).clear().equals(scene.clear());
    color(plain ? "clear" : "rawClear", scene.clear());
    key("time", scene.time());
    choiceUnless("colorSpace", scene.colorSpace(), ColorSpace.GAMMA);
    if (scene.samples() > 1) {
      key("samples", scene.samples());
    }
    if (draws.stream().anyMatch(draw -> shader(draw).model() != null)) {
      out.write(", \"camera\": {\"viewProjection\": ");
      array(
          "viewProjection", scene.camera().viewProjection(scene.width(), scene.height()).toArray());
      out.write("}");
    }
    out.write(", \"sprites\": [");
    List<Sprite> sorted =
        scene.sprites().stream().sorted(Comparator.comparingInt(Sprite::sortingOrder)).toList();
    for (int i = 0; i < sorted.size(); i++) {
      currentPart = "sprite " + i + " in drawing order";
      out.write(i == 0 ? "\n  " : ",\n  ");
      sprite(sorted.get(i), draws.get(i));
    }
    out.write("\n]}\n");
    out.flush();
  }

  private static SpriteVertexStage shader(Draw draw) {
    return (SpriteVertexStage) draw.vertexStage();
  }

  private void sprite(Sprite sprite, Draw draw) throws IOException {
    FragmentStage stage = sprite.fragmentStage().orElse(null);
    Boil boil = sprite.boil().filter(it -> it.shading() instanceof ArrayStage).orElse(null);
    if (sprite.vertexStage().isPresent() || stage != boil) {
      throw Require.refusal(
          "to be saved, each stage of " + currentPart, "its doodle or a boil", "your own");
    }
    textures(
        sprite.atlas()
            ? List.of(atlases.computeIfAbsent(sprite.texture(), Texture::atlas))
            : sprite.drawings());
    choiceUnless("textureAlpha", sprite.textureAlpha(), TextureAlpha.STRAIGHT);
    SpriteVertexStage shader = shader(draw);
    if (shader.model() == null) {
      numbers("mvp", shader.toClip().toArray());
    } else {
      numbers("model", shader.model().toArray());
    }
    doodle((Doodle) shader.wobble());
    if (boil != null) {
      boil(boil);
    }
    if (!sprite.tint().equals(Rgba.WHITE)) {
      color("tint", sprite.tint());
    }
    if (!sprite.rendererColor().equals(Rgba.WHITE)) {
      color("rendererColor", sprite.rendererColor());
    }
    Rgba light = sprite.light(scene.lighting());
    if (!light.equals(Rgba.WHITE)) {
      numbers("light", light.r(), light.g(), light.b());
    }
    choiceUnless("material", sprite.material(), Material.DIFFUSE);
    if (!sprite.blendFactors().equals(BlendFactors.PREMULTIPLIED) || !sprite.premultiply()) {
      key("blend", blend(sprite.blendFactors(), sprite.premultiply()));
    }
    flagIfSet("srgbOutput", sprite.srgbOutput());
    flagIfSet("pixelSnap", sprite.pixelSnap());
    choiceUnless("cull", sprite.cull(), Cull.NONE);
    Scissor scissor = sprite.scissor();
    if (!scissor.equals(Scissor.NONE)) {
      key("scissor", List.of(scissor.x(), scissor.y(), scissor.width(), scissor.height()));
    }
    mesh(draw.mesh());
    out.write("}");
  }

  private void textures(List<Texture> drawings) throws IOException {
    List<String> files =
        drawings.stream().map(each -> Json.quote(textureFiles.nameOf(each))).toList();
    out.write(files.size() > 1 ? "{\"drawings\": " + files : "{\"texture\": " + files.get(0));
    Texture texture = drawings.get(0);
    choiceUnless("filter", texture.filter(), null);
    choiceUnless("minFilter", texture.minFilter(), texture.filter());
    flagIfSet("mipmaps", texture.mipmaps());
    boolean srgb = texture.isSrgb(scene.colorSpace());
    if (srgb != (scene.colorSpace() == ColorSpace.LINEAR)) {
      key("srgbTexture", srgb);
    }
    if (texture.wrapU() == texture.wrapV()) {
      choiceUnless("wrap", texture.wrapU(), null);
    } else {
      choiceUnless("wrapU", texture.wrapU(), null);
      choiceUnless("wrapV", texture.wrapV(), null);
    }
    choiceUnless("uvOrigin", texture.uvOrigin(), UvOrigin.BOTTOM_LEFT);
  }

  /** The value of the key {@code blend}. */
  public static String blend(BlendFactors blend, boolean premultiply) {
    for (SceneKeys.NamedBlend name : SceneKeys.NamedBlend.values()) {
      if (name.factors.equals(blend) && premultiply == (blend.basic() == Blend.PREMULTIPLIED)) {
        return "\"" + SceneKeys.nameOf(name) + "\"";
      }
    }
    String color = pair(blend.srcColor(), blend.dstColor());
    String alpha = pair(blend.srcAlpha(), blend.dstAlpha());
    return "{\"color\": %s, \"alpha\": %s, \"premultiply\": %s}"
        .formatted(color, alpha, premultiply);
  }

  private static String pair(BlendFactor source, BlendFactor destination) {
    return "[\"" + SceneKeys.nameOf(source) + "\", \"" + SceneKeys.nameOf(destination) + "\"]";
  }

  private void doodle(Doodle doodle) throws IOException {
    key("noiseScale", doodle.noiseScale());
    key("noiseSnap", doodle.noiseSnap());
    flagIfSet("flipX", doodle.flipX());
    flagIfSet("flipY", doodle.flipY());
    choiceUnless("motion", doodle.motion(), Doodle.Motion.SNAPPED);
    hash(doodle.hash());
    if (!doodle.input().equals(HashInput.DEFAULT)) {
      hashInput("hashInput", doodle.input());
    }
    if (doodle.inputY().isPresent()) {
      hashInput("hashInputY", doodle.inputY().get());
    }
    keyUnless("hashOutput", "\"" + doodle.output() + "\"", "\"xy\"");
    choiceUnless("hashRange", doodle.range(), Doodle.Range.CENTRED);
    choiceUnless("hashSpace", doodle.space(), Doodle.Space.OBJECT);
    choiceUnless("flipOrder", doodle.flipOrder(), Doodle.FlipOrder.BEFORE_HASH);
    PoseClock clock = doodle.clock();
    keyUnless("timeRounding", clock.floor() ? "\"floor\"" : "", "");
    keyUnless("timeFactor", clock.factor(), 1f);
    keyUnless("timeWrap", clock.wrap(), 0f);
    keyUnless("loop", clock.loop(), 0);
  }

  private void boil(Boil boil) throws IOException {
    key("boil", "{\"hash\": " + (boil.portable() ? "\"portable\"" : "\"rand\""));
    numbers("scale", boil.scaleU(), boil.scaleV());
    numbers("cells", boil.cellsU(), boil.cellsV());
    key("hold", boil.hold());
    key("seed", boil.seed());
    key("loop", boil.loop() + "}");
  }

  private void hashInput(String name, HashInput input) throws IOException {
    key(name, "{\"reads\": \"" + input.reads() + "\"");
    numbers("time", input.time());
    numbers("seed", input.seed());
    out.write("}");
  }

  private void hash(Hash hash) throws IOException {
    if (hash.equals(Hash.RAND) || hash.equals(Hash.RANDOM3)) {
      keyUnless("hash", "\"" + hash + "\"", "\"random3\"");
    } else if (hash instanceof SineHash sine) {
      key("hash", "{\"type\": \"sine\"");
      numbers("weights", sine.weights());
      numbers("factors", sine.factors());
      out.write("}");
    } else if (hash instanceof PortableHash portable) {
      key("hash", "{\"type\": \"portable\"");
      key("seed", portable.seed());
      key("loop", portable.loop() + "}");
    } else if (hash instanceof TextureHash noise) {
      key("hash", "{\"type\": \"texture\"");
      key("texture", "\"" + textureFiles.nameOf(noise.noise()) + "\"");
      key("tilesPerUnit", noise.tilesPerUnit() + "}");
    } else {
      throw Require.refusal(
          "to be saved, the hash of " + currentPart,
          "Hash.RANDOM3, Hash.RAND, a SineHash, a PortableHash or a TextureHash",
          hash.getClass().isSynthetic() ? "a lambda" : hash.toString());
    }
  }

  private void mesh(Mesh mesh) throws IOException {
    key("mesh", "{\"positions\": ");
    array("positions", mesh.positions());
    numbers("uvs", mesh.uvs());
    key("indices", "[");
    int[] indices = mesh.indices();
    for (int i = 0; i < indices.length; i++) {
      out.write((i == 0 ? "" : ", ") + indices[i]);
    }
    out.write("]");
    if (mesh.hasColors()) {
      numbers("colors", mesh.colors());
    }
    out.write("}");
  }

  private void key(String name, Object json) throws IOException {
    out.write(", \"" + name + "\": " + json);
  }

  private void keyUnless(String name, Object json, Object omitted) throws IOException {
    if (!json.equals(omitted)) {
      key(name, json);
    }
  }

  private void flagIfSet(String name, boolean value) throws IOException {
    if (value) {
      key(name, true);
    }
  }

  private void choiceUnless(String name, Enum<?> value, Enum<?> omitted) throws IOException {
    if (value != omitted) {
      key(name, "\"" + SceneKeys.nameOf(value) + "\"");
    }
  }

  private void color(String name, Rgba c) throws IOException {
    numbers(name, c.r(), c.g(), c.b(), c.a());
  }

  private void numbers(String name, float... values) throws IOException {
    key(name, "");
    array(name, values);
  }

  private void array(String name, float[] values) throws IOException {
    out.write("[");
    for (int i = 0; i < values.length; i++) {
      if (!Float.isFinite(values[i])) {
        throw Require.refusal(
            "to be saved, " + name + "[" + i + "] of " + currentPart, "finite", values[i]);
      }
      out.write((i == 0 ? "" : ", ") + values[i]);
    }
    out.write("]");
  }
}
