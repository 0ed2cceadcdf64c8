/**
 * Runs untrusted code: JavaScript in QuickJS on WebAssembly, Java and Python under bubblewrap. A harness inside makes
 * the calls that it is sent and reports what they return. It is trusted no more than the code beside it, so it is never
 * told what is expected. Nothing here needs the framework.
 */
package onbai.platform.sandbox;
