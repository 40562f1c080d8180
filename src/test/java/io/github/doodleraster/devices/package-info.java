/**
 * Tests of the reference and the verifier against what real devices draw. Those that need a device
 * or a shader compiler are tagged {@code live}; the others read recorded frames.
 */
package io.github.doodleraster.devices;
