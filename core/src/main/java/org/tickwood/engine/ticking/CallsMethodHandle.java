package org.tickwood.engine.ticking;

/** Marks a leaf that calls through a method handle, which takes the JIT more room to inline. */
public interface CallsMethodHandle {}
