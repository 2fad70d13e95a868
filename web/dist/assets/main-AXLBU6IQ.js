/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-ASUDQ4KA.js";import"./chunk-L3IGXHD3.js";import"./chunk-5OVNYC3S.js";
