package io.github.doodleraster.gpu.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Texture;
import org.junit.jupiter.api.Test;

/** What the pipeline's shortcuts take for granted about every device. */
class ContractTest {
  @Test
  void aTransparentFragmentChangesNoPixel() {
    for (Gpu gpu : Gpu.all()) {
      Blender blender = Profile.of(gpu).blender();
      for (int i = 0; i < 256 * 12; i++) {
        int pixel = i % 256 * 0x01010101;
        BlendFactors blend = BlendFactors.of(Blend.values()[i >> 8 & 1]);
        ColorSpace space = ColorSpace.values()[i >> 9 & 1];
        assertThat(blender.blendBound(Rgba.TRANSPARENT, pixel, blend, space, (i >> 10) - 1))
            .as("%s, %s, %s", gpu, blend, space)
            .isEqualTo(pixel);
      }
    }
  }

  @Test
  void anOpaqueTexelUnderWhiteIsStoredAsItIs() {
    for (Gpu gpu : Gpu.all()) {
      Profile profile = Profile.of(gpu);
      for (int i = 0; i < 256 * 4; i++) {
        int texel = 0xff000000 | i % 256 * 0x010101;
        BlendFactors blend = BlendFactors.of(Blend.values()[i >> 8 & 1]);
        ColorSpace space = ColorSpace.values()[i >> 9];
        TexelSource texture = Texture.of(1, 1, new int[] {texel}).bind(space);
        Rgba sampled = profile.sampler().sample(texture, i * 0.37f % 1, i * 0.61f % 1);
        assertThat(profile.blender().blend(sampled, ~texel, blend, space))
            .as("%s, %s, %s", gpu, blend, space)
            .isEqualTo(texel);
      }
    }
  }
}
