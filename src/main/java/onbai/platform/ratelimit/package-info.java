/** Rate limits that all replicas share through Redis, and that each still enforces by itself while Redis is down. */
package onbai.platform.ratelimit;
