import { useEffect, useState } from "preact/hooks";
import { useTransport } from "../../connection/transport";

const LOOK_EVERY_MS = 3000;

/** Where phones can reach the server, best first, as networks come and go. */
export function useAddresses(): readonly string[] | "unknown" | "stopped" {
  const transport = useTransport();
  const [addresses, setAddresses] = useState<ReturnType<typeof useAddresses>>("unknown");
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    async function look() {
      const found = await transport.addresses().catch(() => "stopped" as const);
      if (!wanted) return;
      setAddresses(found);
      timer = setTimeout(look, LOOK_EVERY_MS);
    }
    look();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [transport]);
  return addresses;
}
