/** The one way to Redis, and cache-aside on top of it. Redis may be slow, down or absent: that only costs speed. */
package onbai.platform.cache;
