/**
 * Saying no in time: rate limits that all replicas share through Redis, and that each still enforces by itself while
 * Redis is down, and the shedding of overload.
 */
package onbai.platform.ratelimit;
