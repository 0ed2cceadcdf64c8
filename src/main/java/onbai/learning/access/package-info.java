/**
 * Who may read what: the one gate before a lesson's text, items and files, and the grants and codes for premium lessons.
 *
 * <p>Tables: premium_grant, access_code.
 */
package onbai.learning.access;
