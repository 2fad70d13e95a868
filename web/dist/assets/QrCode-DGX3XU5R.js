/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-B3XXPN6F.js";import"./chunk-I3BBJ4SJ.js";import"./chunk-LYPY5IM3.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
