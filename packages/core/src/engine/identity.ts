/** Who is calling. */
export interface Identity {
  user: string;
  /** Users of different tenants share nothing. */
  tenant?: string;
  roles?: string[];
}
