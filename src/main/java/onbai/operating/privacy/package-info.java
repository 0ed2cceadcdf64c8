/** A person's own data: downloading it and deleting it. Both follow the database's foreign keys to the account. */
package onbai.operating.privacy;
