/** Turns away the requests that no route should see: forged, too large or malformed. */
package onbai.platform.web.guard;
