package io.github.doodleraster.trial;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.util.List;
import java.util.Random;

/** Faults in sampling, colour and blending. */
final class ShadingFaults {
  private static final String UV = "uv = texCoord;";
  private static final String COLOR = "vec4 c = texture(sprite, uv) * color;";

  private ShadingFaults() {}

  static List<Fault> of(Port right, Random random) {
    Scene scene = right.scene();
    int one = random.nextInt(scene.sprites().size());
    String which = "_sprite" + one;
    float texels = Fault.pick(random, 0.5f, 1, 3);
    String shifted = "uv + " + texels + " / vec2(textureSize(sprite, 0)))";
    float factor = Fault.pick(random, 0.5f, 0.8f, 0.93f);
    float cutOff = Fault.pick(random, 0.1f, 0.5f);
    float gamma = Fault.pick(random, 0.4545f, 1.2f, 2.2f);
    return List.of(
        Fault.of("uv-shifted_" + texels, right.replacing("sprite, uv)", "sprite, " + shifted)),
        Fault.of("uv-inset", right.replacing(UV, "uv = 0.04 + 0.92 * texCoord;")),
        Fault.of("u-mirrored" + which, right.replacing(one, UV, UV + " uv.x = 1.0 - uv.x;")),
        Fault.of("v-mirrored", right.replacing(UV, UV + " uv.y = 1.0 - uv.y;")),
        Fault.of("other-filter", right.withEachSprite(ShadingFaults::otherFilter)),
        Fault.of("other-filter" + which, right.withSprite(one, ShadingFaults::otherFilter)),
        Fault.of(
            "mipmaps", right.withEachSprite(s -> s.withTexture(s.texture().withMipmaps(true)))),
        Fault.of(
            "tinted_" + factor + which,
            right.replacing(one, COLOR, COLOR + " c.g *= " + factor + ";")),
        Fault.of(
            "faded_" + factor + which,
            right.replacing(one, COLOR, COLOR + " c.a *= " + factor + ";")),
        Fault.of("darker_" + factor, shading(right, "c.rgb *= " + factor)),
        Fault.of("tint-ignored", right.withEachSprite(s -> s.withTint(Rgba.WHITE))),
        Fault.of("tint-twice", shading(right, "c *= color")),
        Fault.of("alpha-cut-off_" + cutOff, shading(right, "if (c.a < " + cutOff + ") discard")),
        Fault.of("gamma_" + gamma, shading(right, "c.rgb = pow(c.rgb, vec3(" + gamma + "))")),
        Fault.of("desaturated", shading(right, "c.rgb = mix(c.rgb, c.ggg, 0.3)")),
        Fault.of("linear-light", right.withScene(scene.withColorSpace(ColorSpace.LINEAR))),
        Fault.of(
            "other-premultiply", right.withEachSprite(s -> s.withPremultiply(!s.premultiply()))),
        Fault.of(
            "additive" + which,
            right.withSprite(one, s -> s.withBlendFactors(BlendFactors.ADDITIVE))),
        Fault.of("other-clear", right.withScene(scene.withClear(Rgba.of(0.39f, 0.58f, 0.93f)))));
  }

  /** The port with a statement after the one that gives the fragment's colour, {@code c}. */
  private static Port shading(Port port, String statement) {
    return port.replacing(COLOR, COLOR + " " + statement + ";");
  }

  private static Sprite otherFilter(Sprite sprite) {
    boolean nearest = sprite.texture().filter() == Filter.NEAREST;
    return sprite.withFilter(nearest ? Filter.BILINEAR : Filter.NEAREST);
  }
}
