/** A simulated class, so that a new site's reports have something to show. */
package onbai.operating.demo;
