/**
 * What a device must define, and the rules and kernels that devices share. Not exported. Window y
 * grows upward here, or downward through Vulkan, and a packed colour is {@code 0xAARRGGBB}.
 */
package io.github.doodleraster.gpu.rules;
