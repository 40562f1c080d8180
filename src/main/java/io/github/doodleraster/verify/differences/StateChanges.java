package io.github.doodleraster.verify.differences;

import static io.github.doodleraster.gpu.BlendFactor.DST_COLOR;
import static io.github.doodleraster.gpu.BlendFactor.ONE;
import static io.github.doodleraster.gpu.BlendFactor.ONE_MINUS_SRC_ALPHA;
import static io.github.doodleraster.gpu.BlendFactor.SRC_ALPHA;
import static io.github.doodleraster.gpu.BlendFactor.ZERO;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Srgb;
import io.github.doodleraster.io.read.SceneKeys;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Meshes;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pose.Evaluation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The changes to what is rasterized, and to shading, blending and the target. */
final class StateChanges {
  /**
   * Those with names, and then: Godot's on an opaque target, two other additives, another multiply,
   * and none.
   */
  private static final List<BlendFactors> BLENDS =
      List.of(
          BlendFactors.PREMULTIPLIED,
          BlendFactors.STRAIGHT,
          BlendFactors.NORMAL,
          BlendFactors.ADDITIVE,
          BlendFactors.MULTIPLY,
          new BlendFactors(SRC_ALPHA, ONE_MINUS_SRC_ALPHA, ZERO, ONE),
          BlendFactors.of(ONE, ONE),
          new BlendFactors(SRC_ALPHA, ONE, ZERO, ONE),
          BlendFactors.of(DST_COLOR, ZERO),
          BlendFactors.of(ONE, ZERO));

  private static final List<String> BLEND_NAMES =
      List.of("premultiplied", "straight", "normal", "additive", "multiply");

  /** What turns the result into sRGB. */
  private enum Encoder {
    NONE("not encoded"),
    TARGET("encoded by the target"),
    SHADER("encoded by the shader");

    final String words;

    Encoder(String words) {
      this.words = words;
    }
  }

  private record SrgbWay(boolean decodes, Encoder encoder) {}

  /** Likeliest first. */
  private static final List<SrgbWay> SRGB_WAYS =
      List.of(
          new SrgbWay(false, Encoder.NONE),
          new SrgbWay(true, Encoder.TARGET),
          new SrgbWay(true, Encoder.NONE),
          new SrgbWay(true, Encoder.SHADER),
          new SrgbWay(false, Encoder.TARGET),
          new SrgbWay(false, Encoder.SHADER));

  private final List<Change> all = new ArrayList<>();
  private final DrawList list;

  private StateChanges(DrawList list) {
    this.list = list;
  }

  static List<Change> of(Hypothesis right) {
    StateChanges changes = new StateChanges(right.list());
    if (!right.list().draws().isEmpty()) {
      changes.addTriangles();
      changes.addAlpha(right.list().draws().get(0));
      changes.addSrgb();
    }
    int samples = right.list().samples() == 1 ? 4 : 1;
    changes.all.add(
        Change.ofFrame(
                Difference.MULTISAMPLED,
                "'samples': " + samples,
                frame -> frame.withSamples(samples))
            .saying(samples == 1 ? "the frame is not multisampled" : "the frame is multisampled"));
    int background = right.observed().background(clearOf(right));
    if (background != clearOf(right)) {
      // It is measured again when it is applied, since another reading gives another colour.
      String keys =
          String.format(
              Locale.ROOT,
              (background >>> 24 == 255 ? "'clear'" : "'rawClear'") + ": '#%08x'",
              Integer.rotateLeft(background, 8));
      changes.all.add(
          Change.of(Difference.CLEAR_COLOR, keys, StateChanges::withItsBackground).rare());
    }
    return changes.all;
  }

  private static int clearOf(Hypothesis hypothesis) {
    return Profile.of(Gpu.IEEE).blender().pack(hypothesis.list().clear());
  }

  private static Hypothesis withItsBackground(Hypothesis hypothesis) {
    int argb = hypothesis.observed().background(clearOf(hypothesis));
    Rgba color =
        Rgba.of(
            (argb >> 16 & 255) / 255f,
            (argb >> 8 & 255) / 255f,
            (argb & 255) / 255f,
            (argb >>> 24) / 255f);
    return hypothesis.with(hypothesis.list().withClear(color));
  }

  private void addTriangles() {
    Map<Mesh, Mesh> turned = new IdentityHashMap<>();
    all.add(
        Change.ofDraws(
            Difference.QUAD_DIAGONAL,
            "'mesh': the port's own indices",
            draw ->
                draw.withMesh(turned.computeIfAbsent(draw.mesh(), StateChanges::otherDiagonals))));
    for (int sign : new int[] {1, -1}) {
      Change culled =
          Change.of(
                  Difference.CULLED,
                  "'mesh': without those triangles",
                  hypothesis -> withoutWinding(hypothesis, sign))
              .saying((sign > 0 ? "clockwise" : "counter-clockwise") + " triangles were culled");
      all.add(sign > 0 ? culled : culled.rare());
    }
  }

  /**
   * Drops the triangles that are clockwise in the picture at rest for a sign of 1, and the others
   * for -1.
   */
  private static Hypothesis withoutWinding(Hypothesis hypothesis, int sign) {
    Geometry geometry = new Geometry(PoseChanges.still().applyTo(hypothesis).list());
    Vertices still = Evaluation.of(Gpu.IEEE.arithmetic()).run(geometry);
    List<Draw> draws = new ArrayList<>();
    int first = 0;
    for (Draw draw : hypothesis.list().draws()) {
      int[] indices = draw.mesh().indices();
      int start = first;
      int[] kept =
          IntStream.range(0, indices.length)
              .filter(i -> !(still.area(start + i / 3) * sign > 0))
              .map(i -> indices[i])
              .toArray();
      draws.add(
          kept.length == indices.length
              ? draw
              : draw.withMesh(Meshes.withIndices(draw.mesh(), kept)));
      first += draw.mesh().triangleCount();
    }
    return hypothesis.with(hypothesis.list().withDraws(draws));
  }

  /** Turns the edge that each pair of triangles shares, where it shares one. */
  private static Mesh otherDiagonals(Mesh mesh) {
    int[] indices = mesh.indices();
    for (int at = 0; at + 6 <= indices.length; at += 6) {
      List<Integer> first = Arrays.stream(indices, at, at + 3).boxed().toList();
      int[] added =
          Arrays.stream(indices, at + 3, at + 6).filter(i -> !first.contains(i)).toArray();
      List<Integer> second = Arrays.stream(indices, at + 3, at + 6).boxed().toList();
      for (int k = 0; k < 3 && added.length == 1; k++) {
        if (!second.contains(first.get(k))) {
          int tip = first.get(k);
          int[] turned = {
            tip, first.get((k + 1) % 3), added[0], tip, added[0], first.get((k + 2) % 3)
          };
          System.arraycopy(turned, 0, indices, at, turned.length);
        }
      }
    }
    return Meshes.withIndices(mesh, indices);
  }

  private void addAlpha(Draw first) {
    Shading shading = first.fragmentStage() instanceof Shading its ? its : Shading.PREMULTIPLIED;
    if (!shading.premultipliedTexture()) {
      BlendFactors over = first.blend() == Blend.STRAIGHT ? BlendFactors.PREMULTIPLIED : null;
      String blend = over == null ? "" : ", 'blend': 'premultiplied'";
      all.add(
          alpha(
                  Difference.TEXTURE_PREMULTIPLIED,
                  "'textureAlpha': 'premultiply'" + blend,
                  Texture::premultiplied,
                  Shading.PREMULTIPLIED_TEXTURE,
                  over)
              .saying("the texture was premultiplied on upload"));
      if (list.draws().stream()
          .map(Draw::texture)
          .distinct()
          .anyMatch(StateChanges::looksPremultiplied)) {
        all.add(
            alpha(
                    Difference.TEXTURE_PREMULTIPLIED,
                    "'textureAlpha': 'premultiplied'" + blend,
                    t -> t,
                    Shading.PREMULTIPLIED_TEXTURE,
                    over)
                .saying("the texture is premultiplied already")
                .rare());
      }
      all.add(
          alpha(
                  Difference.ALPHA_TWICE,
                  "'texture': the premultiplied image",
                  Texture::premultiplied,
                  null,
                  null)
              .saying("colours are multiplied by alpha twice, first on upload"));
    }
    for (BlendFactors factors : BLENDS) {
      for (boolean premultiplies : new boolean[] {true, false}) {
        boolean same =
            factors.equals(first.blendFactors()) && premultiplies == shading.premultiplies();
        if (same && list.draws().stream().allMatch(draw -> draw.blendFactors().equals(factors))) {
          continue;
        }
        addBlend(factors, premultiplies, first.blendFactors());
      }
    }
  }

  /** Whether no colour exceeds its alpha. */
  private static boolean looksPremultiplied(Texture texture) {
    return Arrays.stream(texture.texels())
        .allMatch(t -> Math.max(t >> 16 & 255, Math.max(t >> 8 & 255, t & 255)) <= t >>> 24);
  }

  private void addBlend(BlendFactors factors, boolean premultiplies, BlendFactors inScene) {
    Shading shading = premultiplies ? Shading.PREMULTIPLIED : Shading.STRAIGHT;
    UnaryOperator<Draw> edit =
        draw -> {
          boolean keeps = draw.fragmentStage() instanceof Shading its && its.premultipliedTexture();
          return (keeps ? draw : shaded(draw, shading)).withBlendFactors(factors);
        };
    String keys = "'blend': " + blendKeys(factors, premultiplies);
    boolean isBasic = factors.equals(BlendFactors.of(factors.basic()));
    if (isBasic && !premultiplies && factors.basic() == Blend.PREMULTIPLIED) {
      all.add(Change.ofDraws(Difference.STRAIGHT_ALPHA, keys, edit));
    }
    if (premultiplies
        && factors.srcColor() == SRC_ALPHA
        && factors.dstColor() == ONE_MINUS_SRC_ALPHA) {
      Change twice =
          Change.ofDraws(Difference.ALPHA_TWICE, keys, edit)
              .saying("colours are multiplied by alpha twice: by the shader, and by the blender");
      all.add(isBasic ? twice : twice.rare());
    }
    if (!factors.equals(inScene) || premultiplies) {
      String words =
          "the blend factors are ("
              + factors.srcColor()
              + ", "
              + factors.dstColor()
              + ")"
              + (factors.equals(BlendFactors.of(factors.srcColor(), factors.dstColor()))
                  ? ""
                  : ", and (" + factors.srcAlpha() + ", " + factors.dstAlpha() + ") for alpha");
      Change blend =
          Change.ofDraws(Difference.BLEND_MODE, keys, edit)
              .saying(words + (premultiplies ? ", after a shader that premultiplies" : ""));
      all.add(isBasic ? blend : blend.rare());
    }
  }

  private static String blendKeys(BlendFactors f, boolean premultiplies) {
    int named = BLENDS.indexOf(f);
    if (named < BLEND_NAMES.size() && premultiplies == (f.basic() == Blend.PREMULTIPLIED)) {
      return "'" + BLEND_NAMES.get(named) + "'";
    }
    Object[] names =
        Stream.of(f.srcColor(), f.dstColor(), f.srcAlpha(), f.dstAlpha())
            .map(SceneKeys::nameOf)
            .toArray();
    return "{'color': ['%s', '%s'], 'alpha': ['%s', '%s'], 'premultiply': ".formatted(names)
        + premultiplies
        + "}";
  }

  /** A change of the texture, and of the shading and the factors unless they are null. */
  private static Change alpha(
      Difference difference,
      String keys,
      UnaryOperator<Texture> upload,
      Shading shading,
      BlendFactors factors) {
    return Change.ofDraws(
        difference,
        keys,
        draw ->
            (shading == null ? draw : shaded(draw, shading))
                .withTexture(upload.apply(draw.texture()))
                .withBlendFactors(factors == null ? draw.blendFactors() : factors));
  }

  /** A draw that treats alpha as another shading does, and keeps its light and its encoding. */
  private static Draw shaded(Draw draw, Shading other) {
    if (!(draw.fragmentStage() instanceof Shading shading)) {
      return draw;
    }
    Rgba light = shading.light();
    return draw.withFragmentStage(
        other.withSrgbOutput(shading.srgbOutput()).withLight(light.r(), light.g(), light.b()));
  }

  /**
   * Textures are decoded or not; and the result is encoded by the target, by the shader or not at
   * all.
   */
  private void addSrgb() {
    Draw first = list.draws().get(0);
    boolean linear = list.colorSpace() == ColorSpace.LINEAR;
    boolean inShader = first.fragmentStage() instanceof Shading its && its.srgbOutput();
    Encoder inScene = linear ? Encoder.TARGET : inShader ? Encoder.SHADER : Encoder.NONE;
    for (SrgbWay way : SRGB_WAYS) {
      boolean decodes = way.decodes();
      Encoder encoder = way.encoder();
      if (decodes == first.texture().isSrgb(list.colorSpace()) && encoder == inScene) {
        continue;
      }
      String keys =
          "'colorSpace': '"
              + (encoder == Encoder.TARGET ? "linear" : "gamma")
              + "', 'srgbTexture': "
              + decodes
              + ", 'srgbOutput': "
              + (encoder == Encoder.SHADER);
      String words =
          "the texture is "
              + (decodes ? "" : "not ")
              + "decoded from sRGB, and the result is "
              + encoder.words;
      UnaryOperator<DrawList> edit = frame -> withSrgb(frame, decodes, encoder);
      all.add(Change.ofFrame(Difference.SRGB, keys, edit).saying(words));
      // A clear of an sRGB target encodes its colour, unless the port turns that off.
      Rgba clear = list.clear();
      Rgba encoded = Rgba.of(encode(clear.r()), encode(clear.g()), encode(clear.b()), clear.a());
      if (encoder == Encoder.TARGET && !encoded.equals(clear)) {
        all.add(
            Change.ofFrame(
                    Difference.SRGB,
                    keys + ", and the encoded 'clear'",
                    frame -> edit.apply(frame).withClear(encoded))
                .saying(words + ", as is the clear colour")
                .rare());
      }
    }
  }

  private static DrawList withSrgb(DrawList frame, boolean decodes, Encoder encoder) {
    List<Draw> draws = new ArrayList<>();
    for (Draw draw : frame.draws()) {
      FragmentStage stage =
          draw.fragmentStage() instanceof Shading its
              ? its.withSrgbOutput(encoder == Encoder.SHADER)
              : draw.fragmentStage();
      draws.add(draw.withTexture(draw.texture().withSrgb(decodes)).withFragmentStage(stage));
    }
    return frame
        .withDraws(draws)
        .withColorSpace(encoder == Encoder.TARGET ? ColorSpace.LINEAR : ColorSpace.GAMMA);
  }

  private static float encode(float linear) {
    return Srgb.encode(linear) / 255f;
  }
}
