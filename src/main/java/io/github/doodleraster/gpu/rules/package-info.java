/**
 * What a device must define, and the rules and kernels that devices share. Not exported.
 *
 * <p>A <em>rule</em> is a small scalar method, such as which texel lies under a coordinate. A
 * <em>kernel</em> applies one rule to an array of fragments, and loops over it unless the device
 * has a faster loop with the same bits. So a new device is right before it is fast.
 *
 * <p>A packed colour is {@code 0xAARRGGBB}. Window y grows upward, and on a real device a pixel
 * centre on an edge belongs to left and bottom edges. Through Vulkan y grows downward, so that rule
 * favours the picture's top; the first vertex provokes and not the last, which changes the order in
 * which corners reach setup; and a compiler that starts from SPIR-V sums in another order.
 */
package io.github.doodleraster.gpu.rules;
