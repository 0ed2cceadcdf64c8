/** Rules for text that comes from outside and is shown to others. */
package onbai.platform.text;
