/**
 * Mesa's llvmpipe and lavapipe. Not exported.
 *
 * <p>The rules follow the source of Mesa 22.3.6 and 26.1.6. Its pipeline is compiled for the
 * processor, so they are x86's too: shaders fuse nothing, but the viewport, the planes and the sine
 * use FMA, a conversion that does not fit gives the least integer, and sRGB is encoded with the
 * approximate {@code rsqrtps}. Without FMA about a third of doodle scenes get another pose, so the
 * verifier tries that sine as well.
 *
 * <p>Mesa trades exactness for speed case by case, and each shortcut changes last bits. Textures
 * are filtered in bytes unless they are sRGB or mirrored, and targets are blended in bytes unless
 * they are sRGB. Planes are fitted to unsnapped positions. The level of detail comes from a quad's
 * longer side, through a logarithm that is straight between powers of two. Derivatives are taken
 * along a pixel's own row and column.
 *
 * <p>There is a profile for each change that shows. From 23.2, a target that is not sRGB is clipped
 * at twice the viewport, and two triangles that make an upright {@link Rectangle} share their
 * planes. Mesa looks for those only within a batch, so its batching is followed too: segments of
 * 341 triangles, and after the clipper at most 85 vertices, or fewer with more varyings. A depth
 * buffer turns both shortcuts off. From 26, the filter's ties go to even, and the blender's
 * products are correctly rounded.
 */
package io.github.doodleraster.gpu.llvmpipe;
