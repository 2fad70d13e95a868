/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-E7UK5FPA.js";import"./chunk-LYPY5IM3.js";import"./chunk-5OVNYC3S.js";
