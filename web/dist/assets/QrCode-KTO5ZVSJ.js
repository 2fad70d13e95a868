/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-6OWOFTUF.js";import"./chunk-SME33P7E.js";import"./chunk-L3IGXHD3.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
