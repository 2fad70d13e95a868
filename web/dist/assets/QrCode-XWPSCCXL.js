/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-J6IUBXNF.js";import"./chunk-ASUDQ4KA.js";import"./chunk-L3IGXHD3.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
