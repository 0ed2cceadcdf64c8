/** The courses that are on the site, held in memory by every replica, and the one check of who may read them. */
package onbai.catalog;
