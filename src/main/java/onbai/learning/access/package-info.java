/** Who may read what: the one gate before a lesson's text, items and files. */
package onbai.learning.access;
