/** Sends mail over SMTP, if the site has a server for it. Features call it from jobs, never from a request. */
package onbai.platform.mail;
