package io.github.doodleraster.gl;

import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Boil;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.Shaders;
import io.github.doodleraster.sprite.TextureHash;
import io.github.doodleraster.sprite.shader.ShaderSources;
import io.github.doodleraster.sprite.shader.SpriteVertexStage;
import java.util.Map;

/** The two shaders of a program. They take the attributes and uniforms of the shipped ones. */
public record Glsl(String vertex, String fragment, Extras extras) {
  /**
   * What else a program takes.
   *
   * @param floats uniforms, by name
   * @param noise the second texture, or null
   * @param weights attribute 3 of each vertex, or null
   */
  public record Extras(Map<String, float[]> floats, Texture noise, float[] weights) {
    public static final Extras NONE = new Extras(Map.of(), null, null);
  }

  private static final String TEXTURE_HASH =
      """
      uniform sampler2D noise;
      uniform float tilesPerUnit;
      vec2 noiseAt(vec2 p, float held) {
          vec2 tile = fract(p * tilesPerUnit + fract(held * vec2(12.9898, 78.233)));
          ivec2 size = textureSize(noise, 0);
          ivec2 texel = min(size - 1, ivec2(tile * vec2(size)));
          return texelFetch(noise, texel, 0).rg - 0.5;
      }
      """;

  public Glsl(String vertex, String fragment) {
    this(vertex, fragment, Extras.NONE);
  }

  /** The shipped GLSL 3.30 for one of a scene's draws. */
  public static Glsl shipped(Draw draw) {
    return shipped(draw, Shaders.GLSL_330);
  }

  /** The shipped shaders with the hash and options of one of a scene's draws. */
  public static Glsl shipped(Draw draw, Shaders dialect) {
    SpriteVertexStage shader = (SpriteVertexStage) draw.vertexStage();
    Doodle doodle = (Doodle) shader.wobble();
    boolean fromTexture = doodle.hash() instanceof TextureHash;
    Glsl glsl = of("doodle", dialect, fromTexture ? doodle.withHash(Hash.RANDOM3) : doodle);
    if (draw.fragmentStage() instanceof Boil boil) {
      glsl = new Glsl(glsl.vertex, Shaders.valueOf(dialect.name()).fragment(boil));
    }
    if (fromTexture) {
      boolean snapped = doodle.motion() == Doodle.Motion.SNAPPED;
      String at = snapped ? "p.xy, atPose(vec3(0.0)).x" : "atPose(p).xy, 0.0";
      glsl =
          doodle.motion() == Doodle.Motion.SHIFT
              ? glsl
              : glsl.replacing("vec2 offsetAt", TEXTURE_HASH + "vec2 offsetAt")
                  .replacing("random3(atPose(p)).xy", "noiseAt(" + at + ")");
    }
    boolean inWorld = doodle.space() == Doodle.Space.WORLD;
    if (shader.model() != null && !inWorld || shader.snap() == SpriteVertexStage.Snap.CLIP_SPACE) {
      glsl = glsl.defining("SPRITES_DEFAULT");
    }
    if (shader.model() == null) {
      glsl = glsl.replacing("q = model * q;", "");
    }
    if (shader.snap() != SpriteVertexStage.Snap.OFF) {
      glsl = glsl.defining("PIXEL_SNAP");
    }
    Shading shading = DrawInputs.shading(draw);
    glsl = shading.premultiplies() ? glsl : glsl.defining("STRAIGHT_ALPHA");
    glsl = shading.premultipliedTexture() ? glsl.defining("PREMULTIPLIED_TEXTURE") : glsl;
    glsl = shading.srgbOutput() ? glsl.defining("SRGB_OUTPUT") : glsl;
    return glsl;
  }

  /** The shipped files NAME.vert and NAME.frag. */
  public static Glsl of(String name, Shaders dialect, Doodle doodle) {
    return new Glsl(
        ShaderSources.glsl(name + ".vert", dialect, doodle),
        ShaderSources.glsl(name + ".frag", dialect, doodle));
  }

  /** These shaders with some text, which must be there, replaced. */
  public Glsl replacing(String text, String replacement) {
    if (!vertex.contains(text) && !fragment.contains(text)) {
      throw new IllegalArgumentException("neither shader contains " + text);
    }
    return new Glsl(vertex.replace(text, replacement), fragment.replace(text, replacement), extras);
  }

  /** These shaders with a macro defined after the version line. */
  public Glsl defining(String macro) {
    String line = "\n#define " + macro + "\n";
    return new Glsl(vertex.replaceFirst("\n", line), fragment.replaceFirst("\n", line), extras);
  }

  /** These shaders, which are in GLSL 3.30, in a dialect. */
  public Glsl in(Shaders dialect) {
    String es = "#version 300 es\nprecision highp float; precision highp sampler2D;";
    return dialect == Shaders.GLSL_ES_300 ? replacing("#version 330 core", es) : this;
  }
}
