package org.tickwood.runtime;

/** Marks a leaf that calls through a method handle, which takes the JIT more room to inline. */
public interface Indirect {}
