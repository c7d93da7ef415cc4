/** Attachments, and inbox entries that are not for their own requester. */
export const attachments = (schema: string): string => `
  -- id is a digest of the owner and the hash. The count of uses is kept under the row's lock, so that a thread
  -- which takes an attachment up cannot lose it to the deletion of another.
  CREATE TABLE ${schema}.attachments (
    id uuid PRIMARY KEY,
    uses integer NOT NULL,
    data text NOT NULL
  );
  -- Base64 does not compress.
  ALTER TABLE ${schema}.attachments ALTER data SET STORAGE EXTERNAL;

  CREATE TABLE ${schema}.attachment_uses (
    thread bigint NOT NULL REFERENCES ${schema}.threads ON DELETE CASCADE,
    attachment uuid NOT NULL,
    PRIMARY KEY (thread, attachment)
  );

  CREATE FUNCTION ${schema}.use_attachment(the_thread bigint, the_id uuid, the_data text) RETURNS void
  LANGUAGE plpgsql AS $$
  BEGIN
    IF EXISTS (SELECT FROM ${schema}.attachment_uses WHERE thread = the_thread AND attachment = the_id) THEN RETURN; END IF;
    UPDATE ${schema}.attachments SET uses = uses + 1 WHERE id = the_id;
    IF NOT FOUND THEN
      IF the_data IS NULL THEN RETURN; END IF;
      INSERT INTO ${schema}.attachments AS a VALUES (the_id, 1, the_data) ON CONFLICT (id) DO UPDATE SET uses = a.uses + 1;
    END IF;
    INSERT INTO ${schema}.attachment_uses VALUES (the_thread, the_id);
  END $$;

  CREATE FUNCTION ${schema}.drop_attachment() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    UPDATE ${schema}.attachments SET uses = uses - 1 WHERE id = OLD.attachment;
    DELETE FROM ${schema}.attachments WHERE id = OLD.attachment AND uses = 0;
    RETURN NULL;
  END $$;
  CREATE TRIGGER unused AFTER DELETE ON ${schema}.attachment_uses FOR EACH ROW EXECUTE FUNCTION ${schema}.drop_attachment();

  ALTER TABLE ${schema}.audiences ADD COLUMN not_for text;
`;
