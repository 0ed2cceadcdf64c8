/** What this replica is doing: as Prometheus metrics for an operator, and as live figures for a page. */
package onbai.platform.metrics;
